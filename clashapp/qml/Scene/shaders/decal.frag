VARYING vec2 spot;

void MAIN()
{
    // An SVG's texture is premultiplied.
    FRAGCOLOR = texture(image, spot) * vec4(ink.rgb, 1.0) * ink.a;
}
