package halflight.render.plan;

/** An image that can become a texture. A plan needs to know it only by its identity. */
public interface ImageSource {}
