// The light of model.vert for each pixel, with shadows and reflections. It serves three cameras: the
// ShadowMap's, which is orthographic, a Portrait's, which sees only a short way, and the Stage's.
VARYING vec3 place;
VARYING vec3 facing;
VARYING vec4 paint;
VARYING float halo;
VARYING vec3 inLight;

// How much of the key light reaches a spot of the shadow map, from 0 to 1. The edge of a shadow is
// sharp beside what casts it, and widens with the distance.
float sunlight(vec3 spot, int taps)
{
    float near = 0.0, wide = 0.0, gaps = 0.0;
    vec2 arm = vec2(0.14 / shadowSpan, 0.0);
    for (int tap = 0; tap < taps; tap++) {
        // A sunflower's spiral, whose first third is the sharp shadow.
        arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
        float reach = (float(tap) + 0.7) / float(taps);
        vec2 depth = textureLod(shadowMap, spot.xy + arm * reach, 0.0).rg;
        float gap = (spot.z - depth.r - depth.g / 255.0) * 2.0 * shadowSpan - 0.16 * reach;
        float hidden = clamp(gap * 12.0, 0.0, 1.0);
        near += hidden * step(reach, 0.36);
        wide += hidden * reach;
        gaps += hidden * reach * gap;
    }
    float blur = smoothstep(0.2, 1.6, gaps / max(wide, 0.001));
    float hidden = mix(near * 3.0, wide * 1.94, blur) / max(1.0, float(taps));
    vec2 margin = abs(spot.xy - 0.5);
    return 1.0 - min(hidden, 1.0) * (1.0 - smoothstep(0.44, 0.5, max(margin.x, margin.y)));
}

// What a mirror would show: the ground, a bright horizon, the sky, and two great lamps.
vec3 surroundings(vec3 way, float sun)
{
    float height = smoothstep(-0.12, 0.1, way.y);
    vec3 sky = mix(fogColor.rgb + rimLight.rgb, skyLight.rgb * 1.5, clamp(way.y * 1.6, 0.0, 1.0));
    float lamp = smoothstep(0.93, 0.985, dot(way, toKeyLight));
    float backLamp = smoothstep(0.8, 0.96, dot(way, vec3(0.86, 0.36, -0.36)));
    return mix(groundLight.rgb * 0.4, sky, height) + keyLight.rgb * lamp * sun * 11.0 + rimLight.rgb * backLamp * 6.0;
}

void MAIN()
{
    bool isShadowMap = PROJECTION_MATRIX[3][3] == 1.0;
    bool isStage = !isShadowMap && CAMERA_PROPERTIES.y > 100.0;
    vec3 normal = normalize(facing), toEye = CAMERA_POSITION - place;
    float fog = smoothstep(fogRange.x, fogRange.y, length(toEye));
    toEye = normalize(toEye);

    float key = smoothstep(-0.1, 0.9, dot(normal, toKeyLight));
    float sun = sunlight(inLight, isStage && fog < 1.0 && key > 0.0 ? 15 : 0);
    // What stands on the floor is shaded where the two meet.
    float upright = 1.0 - normal.y * normal.y;
    float open = isStage ? 1.0 - 0.5 * (1.0 - smoothstep(0.0, 0.55, abs(place.y))) * (1.0 - max(normal.y, 0.0)) : 1.0;
    vec3 air = mix(groundLight.rgb, skyLight.rgb, normal.y * 0.5 + 0.5);
    vec3 light = (air * (0.76 - (1.0 - sun) * (0.12 + 0.3 * max(normal.y, 0.0))) + keyLight.rgb * key * sun * 1.02) * open;

    float edge = 1.0 - max(dot(normal, toEye), 0.0);
    float mirror = gloss * (0.04 + 0.4 * edge * edge * edge * edge) * open * mix(1.0, 0.3 + 0.7 * sun, max(normal.y, 0.0));
    vec3 lit = paint.rgb * mix(light, vec3(1.15 - 1.05 * (1.0 - sun) * max(normal.y, 0.0)), paint.a)
        + rimLight.rgb * (paint.rgb + 0.2) * edge * edge * edge * upright * open
        + surroundings(reflect(-toEye, normal), sun) * mirror * (0.35 + paint.rgb);
    vec3 seen = mix(mix(lit, flashColor.rgb, flash), fogColor.rgb, fog);
    vec3 shade = clamp(1.055 * pow(seen, vec3(1.0 / 2.4)) - 0.055, 0.0, 1.0);

    if (isShadowMap)
        FRAGCOLOR = vec4(floor(inLight.z * 255.0) / 255.0, fract(inLight.z * 255.0), 0.0, 1.0);
    else if (catchRadius > 0.0)
        FRAGCOLOR = vec4(0.0, 0.0, 0.0, 0.5 * (1.0 - sun) * step(length(place.xz), catchRadius));
    else // The Stage's Bloom takes the alpha for how much a pixel glows.
        FRAGCOLOR = vec4(shade, isStage ? max(halo * (1.0 - fog), 0.5 * flash) : 1.0);
}
