// The first texture coordinate is how much the surface shines by itself.
float glow;

void MAIN()
{
    glow = UV0.x;
    BASE_COLOR = vec4(VAR_COLOR.rgb * (1.0 - glow) * (1.0 - flash), 1.0);
}

void AMBIENT_LIGHT()
{
    vec3 paint = VAR_COLOR.rgb;
    float edge = 1.0 - max(dot(NORMAL, VIEW_VECTOR), 0.0);
    // Floors and tables are seen edge-on all over, so only upright surfaces get a rim.
    float rim = edge * edge * edge * (1.0 - NORMAL.y * NORMAL.y);
    vec3 air = mix(groundLight.rgb, skyLight.rgb, NORMAL.y * 0.5 + 0.5);
    vec3 own = paint * mix(air, vec3(1.0), glow) + rimLight.rgb * (paint + 0.25) * rim;
    DIFFUSE += mix(own, flashColor.rgb, flash);
}

void DIRECTIONAL_LIGHT()
{
    float facing = smoothstep(-0.1, 0.85, dot(NORMAL, TO_LIGHT_DIR));
    DIFFUSE += BASE_COLOR.rgb * LIGHT_COLOR * SHADOW_CONTRIB * facing;
}

void SPECULAR_LIGHT()
{
}
