package halflight.shading.reference;

/** GLSL's {@code vec2}. */
public record Vec2(double x, double y) {}
