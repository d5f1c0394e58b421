import { SURFACE_TAG } from '../../liquid/body-mesh.ts';
import { COMMON, type Shader } from './materials.ts';

/**
 * Liquid in a vessel. All of it works in the mesh's own frame, where +x is downhill.
 * With no GPU both sides of every branch are run, so its parts are chosen as it is compiled: SURFACE or the wall; STIRRED
 * for clouds, ripples and a vortex; MURKY for chemistry's layers, haze and bubbles.
 */
export const LIQUID_SHADER: Shader = {
  vertex: /* glsl */ `
    attribute float tag;
    uniform vec3 eye;
    uniform vec3 up;
    uniform float level;
    // How far the meniscus climbs the wall, and the share of the radius that it bends over.
    uniform vec2 meniscus;
    varying vec3 vPoint;
    varying vec3 vRay;
    // Below the flat surface, in metres; how squarely the wall faces the eye; sideways from -1 to 1; the tag.
    varying vec4 vPlace;
    #ifdef RICH
      varying vec4 vBent;
    #endif
    void main() {
      vec3 point = position;
      float radius = max(length(point.xz), 1e-5);
      bool surface = tag > ${SURFACE_TAG - 0.5};
      float edge = surface ? exp((sqrt(tag - ${SURFACE_TAG}.0) - 1.0) / meniscus.y) : step(level - dot(up, point), 2e-5);
      point.y += meniscus.x * edge;
      vPoint = point;
      vRay = normalize(point - eye);
      float rise = surface ? 0.0 : tag;
      vec2 outwards = point.xz / radius;
      vec3 normal = vec3(outwards.x, 0.0, outwards.y) * sqrt(1.0 - rise * rise) + vec3(0.0, rise, 0.0);
      vec2 sideways = normalize(vec2(-vRay.z, vRay.x));
      vPlace = vec4(level - dot(up, point), -dot(normal, vRay), dot(outwards, sideways), tag);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
      #ifdef RICH
        // Through the wall, what stands in the liquid looks a third wider, and a third further from the axis.
        float side = surface ? 0.0 : vPlace.z;
        point.xz -= 0.27 * radius * side * (1.0 - side * side * side * side) * sideways;
        vBent = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
      #endif
    }
  `,
  fragment: /* glsl */ `
    uniform float pixelAngle;
    uniform vec3 eye;
    uniform vec3 up;
    uniform vec3 windowward;
    uniform vec2 meniscus;
    // The liquid's depth and radius; how far below the surface the lower layer starts; the vortex's depth.
    uniform vec4 body;
    uniform vec3 upper;
    uniform vec3 lower;
    // Centre and spread; then how much more it absorbs than its layer, and its thickness at the centre.
    uniform vec4 cloudPlace[3];
    uniform vec4 cloudTint[3];
    uniform float clouds;
    #ifdef CHEMISTRY
      // From the top down: absorption, and the depth at which the layer starts; its haze's colour, and its haze.
      uniform vec4 layerTint[4];
      uniform vec4 layerHaze[4];
      uniform vec4 cloudHaze[3];
      uniform float cloudLayer;
      uniform float fizz;
    #endif
    // Where liquid last landed, and how strongly.
    uniform vec4 ripple;
    // The lab's time, and how far the vortex has turned.
    uniform vec2 phase;
    varying vec3 vPoint;
    varying vec3 vRay;
    varying vec4 vPlace;
    #ifdef RICH
      uniform sampler2D snapshot;
      varying vec4 vBent;
    #endif
    ${COMMON}

    // How much of a ray's path lies in a cloud.
    float cloud(vec4 place, vec4 tint, vec3 point, float path) {
      vec3 across = cross(place.xyz - point, vRay);
      return min(path, tint.w * exp(-0.5 * dot(across, across) / (place.w * place.w)));
    }

    void main() {
      const bool surface = SURFACE == 1;
      float depth = max(vPlace.x, 0.0);
      float reach = sqrt(max(vPlace.w - ${SURFACE_TAG}.0, 0.0));
      float pixel = pixelAngle * length(eye);
      float across = 0.024 + 1.0 * min(body.y, 1.5 * body.x);
      float path = surface
        ? across * (0.7 - 0.25 * reach * reach)
        : across * (0.6 + 0.32 * vPlace.y) * (0.8 + 0.5 * min(1.0, depth / 0.06));
      #ifdef CHEMISTRY
        vec3 absorbed = layerTint[0].rgb;
        vec4 haze = layerHaze[0];
        float clouded = cloudLayer == 0.0 ? 1.0 : 0.0;
        float seam = 0.0;
        #if MURKY && !SURFACE
        for (int i = 1; i < 4; i++) {
          float below = clamp((vPlace.x - layerTint[i].w) / pixel + 0.5, 0.0, 1.0);
          absorbed = mix(absorbed, layerTint[i].rgb, below);
          haze = mix(haze, layerHaze[i], below);
          clouded = mix(clouded, cloudLayer == float(i) ? 1.0 : 0.0, below);
          seam += band(vPlace.x, layerTint[i].w, 1.6 * pixel + 0.0003);
        }
        #endif
        absorbed *= path;
        haze.w *= path;
      #else
        float below = surface ? 0.0 : clamp((vPlace.x - body.z) / pixel + 0.5, 0.0, 1.0);
        vec3 absorbed = mix(upper, lower, below) * path;
        float clouded = clouds > 1.5 ? below : 1.0 - below;
        float seam = band(vPlace.x, body.z, 1.6 * pixel + 0.0003);
      #endif
      #if STIRRED
      if (clouds > 0.0) {
        // Bending the ray's start makes a round cloud billow.
        vec3 point = vPoint + 0.6 * min(cloudPlace[0].w + 0.002, 0.008) * sin(vPoint.yxy * vec3(210.0, 170.0, 150.0) + 1.3 * phase.x + phase.y);
        for (int i = 0; i < 3; i++) {
          float within = clouded * cloud(cloudPlace[i], cloudTint[i], point, path);
          absorbed += cloudTint[i].rgb * within;
          #if MURKY
            float more = cloudHaze[i].w * within;
            haze = vec4(mix(haze.rgb, cloudHaze[i].rgb, more / (more + haze.w + 1e-6)), haze.w + more);
          #endif
        }
        absorbed = max(absorbed, 0.0);
      }
      #endif
      vec3 through = exp(-absorbed);
      float cover = 0.95 - 0.42 * min(through.r, min(through.g, through.b));
      vec4 colour = vec4(through * cover * 0.97, cover);
      #ifdef RICH
        if (!surface && vPlace.y < -0.3) discard;
        // What lies behind shades the liquid, but adds no more of its own hue than on any other tier.
        vec3 behind = texture2D(snapshot, 0.5 + 0.5 * vBent.xy / vBent.w).rgb;
        float bright = dot(behind, vec3(0.4, 0.4, 0.2)) / mix(0.78, 0.02, backing);
        // Shade deepens a strong colour and does not grey it, or yellow would pass for green.
        float strongest = max(through.r, max(through.g, through.b));
        vec3 taken = min(through.r, min(through.g, through.b)) + 0.3 + 3.0 * (strongest - through);
        colour.rgb *= pow(vec3(clamp(mix(1.0, bright, 0.7 - 0.6 * backing), 0.7, 1.03)), min(taken, 1.1));
        colour = over(colour, sqrt(through), clamp(1.6 * (bright - 1.04), 0.0, 0.42) * (1.0 - backing));
      #endif
      #ifdef CHEMISTRY
        // Clear enough to see a cross through, until a precipitate hides it.
        colour *= 1.0 - 0.35 * min(through.r, min(through.g, through.b));
      #endif
      #if MURKY
        vec2 flat2 = vec2(vPoint.x * vRay.z - vPoint.z * vRay.x, vPoint.y + 0.3 * dot(vPoint.xz, vRay.xz));
        float grain = haze.w > 15.0 ? 0.86 + 0.14 * hash(floor(flat2 * 900.0)) : 1.0;
        vec3 lit = haze.rgb * grain * (haze.w > 15.0 ? vec3(1.0) : sqrt(sqrt(through)));
        colour = over(colour, lit * 0.97, 1.0 - exp(-1.2 * haze.w));
        through = mix(through, haze.rgb, 1.0 - exp(-haze.w));
        if (fizz > 0.0 && haze.w < 15.0) {
          vec2 grid = flat2 * 210.0;
          grid.y -= phase.x * (12.0 + 10.0 * hash(vec2(floor(grid.x), 3.0)));
          float chance = hash(floor(grid));
          float bubble = length(fract(grid) - 0.5) / (0.16 + 0.24 * fract(7.0 * chance));
          float there = step(chance, 0.08 + 0.6 * fizz);
          colour = over(colour, vec3(1.0), 0.85 * there * band(bubble, 0.0, 1.0));
          colour = over(colour, through * vec3(0.3, 0.42, 0.5), 0.5 * there * band(bubble, 1.0, 0.35));
        }
      #endif
      colour += backing * (1.0 - colour.a) * vec4(vec3(0.8), 1.0);
      vec3 shadow = through * through * vec3(0.34, 0.46, 0.54);

      #if SURFACE
        vec3 outwards = vec3(vPoint.x, 0.0, vPoint.z) / max(length(vPoint.xz), 1e-5);
        float funnel = body.w / body.y * band(reach, 0.45, 0.6);
        vec3 slope = outwards * (1.4 * funnel + 0.5 * reach * reach * reach * reach);
        float rings = 0.0;
        #if STIRRED
        if (ripple.w > 0.0) {
          vec3 away = vPoint - ripple.xyz;
          float far = length(away);
          rings = ripple.w * sin(far * 620.0 - phase.x * 26.0) / (1.0 + far * 45.0);
          slope += 0.2 * rings * away / max(far, 1e-4);
          colour = over(colour, vec3(1.0), 0.55 * ripple.w * ripple.w * band(far, 0.0, 0.009));
        }
        if (funnel > 0.0) rings += min(1.0, 3.0 * funnel) * sin(3.0 * atan(vPoint.z, vPoint.x) + 9.0 * reach - phase.y);
        #endif
        vec3 mirrored = reflect(vRay, normalize(up - slope));
        float window = smoothstep(0.955, 0.995, dot(mirrored, windowward));
        #ifdef RICH
          // Its lens has already mirrored the room in it.
          window = 0.45 * window - 0.2;
          rings *= 1.5;
        #endif
        float gloss = 1.0;
        #if MURKY
          // A heap of powder mirrors nothing.
          gloss = step(haze.w, 15.0);
        #endif
        colour = over(colour, vec3(1.0, 0.99, 0.96), gloss * (0.14 + 0.36 * window + 0.16 * max(rings, 0.0)));
        colour = over(colour, shadow, 0.22 * max(-rings, 0.0));
        colour = over(colour, vec3(1.0), 0.45 * gloss * smoothstep(0.88, 1.0, reach));
      #else
        float side = vPlace.z;
        // Round liquid is a lens: dark at its edges, with the window's light gathered on the far side.
        colour = over(colour, shadow, 0.42 * side * side * side * side * side * side);
        colour = over(colour, sqrt(through), 0.45 * band(side, 0.5, 0.38));
        #if MURKY || !defined(CHEMISTRY)
          colour = over(colour, vec3(step(boldness, 1.0)), min(1.0, 0.5 * boldness * seam));
        #endif
        #if STIRRED
        if (body.w > 0.0) {
          // The vortex's funnel, seen through the wall.
          float spread = side * side;
          float dip = body.w * (1.0 - (spread < 0.25 ? 2.0 * spread : 1.0 - 0.125 / spread) / 0.875);
          colour = over(colour, mix(through, vec3(1.0), 0.6), 0.75 * clamp((dip - depth) / pixel, 0.0, 1.0));
          colour = over(colour, shadow, 0.5 * band(depth, dip, 2.0 * pixel + 0.0005));
        }
        #endif
        // Seen from the side, the meniscus is a bright band whose dark lower edge touches the true level.
        float curve = meniscus.x * side * side * (0.35 + 0.65 * side * side);
        float above = -vPlace.x - curve + max(0.0, 2.6 * boldness * pixel - meniscus.x + curve);
        float line = boldness * max(1.4 * pixel, 0.0003);
        colour = over(colour, mix(through, vec3(1.0), 0.62), 0.8 * clamp(above / pixel, 0.0, 1.0));
        colour = over(colour, shadow * 0.4 / (boldness * boldness), min(0.95, 1.5 * band(above, line, 1.4 * line)));
      #endif
      gl_FragColor = vec4(dimming * colour.rgb, colour.a);
      #ifdef RICH
        gl_FragColor += (1.0 - colour.a) * vec4(behind, 1.0);
      #endif
    }
  `,
};
