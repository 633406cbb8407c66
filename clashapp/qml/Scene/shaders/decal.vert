VARYING vec2 spot;

void MAIN()
{
    spot = UV0;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
