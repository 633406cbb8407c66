float darkness = 0.0;

void MAIN()
{
}

void DIRECTIONAL_LIGHT()
{
    darkness = 1.0 - SHADOW_CONTRIB;
}

void POST_PROCESS()
{
    float inside = 1.0 - smoothstep(0.48, 0.5, length(UV0 - 0.5));
    COLOR_SUM = vec4(0.0, 0.0, 0.0, darkness * inside * 0.6);
}
