VARYING vec2 spot;

void MAIN()
{
    vec4 texel = texture(image, spot);
    FRAGCOLOR = vec4(texel.rgb * ink.rgb, 1.0) * texel.a * ink.a;
}
