package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;

/**
 * A draw's depth, blend and write-mask state. Each pass sets its own, so none depends on another's.
 */
public record DrawState(int depthTest, boolean writesDepth, boolean writesColor, boolean blends) {
  public static final DrawState OPAQUE = new DrawState(LEQUAL, true, true, false);
  public static final DrawState DEPTH_ONLY = new DrawState(LEQUAL, true, false, false);

  /** Colours just the samples whose depth the same triangles have already written. */
  public static final DrawState AT_OWN_DEPTH = new DrawState(EQUAL, false, true, false);

  /** Of premultiplied colour. */
  public static final DrawState BLENDED = new DrawState(LEQUAL, false, true, true);

  public void apply(Gl gl) {
    gl.depthFunc(depthTest);
    gl.depthMask(writesDepth);
    gl.colorMask(writesColor, writesColor, writesColor, writesColor);
    if (blends) {
      gl.enable(BLEND);
      gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    } else {
      gl.disable(BLEND);
    }
  }
}
