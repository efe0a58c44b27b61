package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** WebGL2, with the calls that TeaVM's binding lacks. */
public interface Gl extends WebGL2RenderingContext {
  void texSubImage2D(
      int target,
      int level,
      int x,
      int y,
      int width,
      int height,
      int format,
      int type,
      JSObject image);

  /**
   * The maximum anisotropy. It is 1 on Mesa's software renderer, where more takes many minutes over
   * a meadow.
   */
  @JSBody(
      script =
          "var e = this.getExtension('EXT_texture_filter_anisotropic');"
              + " return e && !/llvmpipe/.test(this.getParameter(this.RENDERER))"
              + " ? this.getParameter(e.MAX_TEXTURE_MAX_ANISOTROPY_EXT) : 1;")
  int mostAnisotropy();

  /** Hands the context back to the browser, which allows a page only a few. */
  @JSBody(script = "var e = this.getExtension('WEBGL_lose_context'); if (e) e.loseContext();")
  void loseContext();
}
