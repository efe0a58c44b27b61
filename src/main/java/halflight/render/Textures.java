package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.Maps;
import halflight.look.param.Param;
import halflight.platform.Gl;
import halflight.scene.Material;
import halflight.shading.Declarations;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLTexture;

/** Which texture unit each sampler has, in every program. There are 16 at least. */
final class Textures {
  static final int PICTURE = 0;
  static final int BLOOM = 1;
  static final int SHADOW_DEPTHS = 2;
  static final int SHADOW_TESTS = 3;
  static final int PANORAMA = 4;
  static final int FIRST_RAMP = 5;
  static final int FIRST_MAP = 7;

  /** The Look's slots, then the maps that only a model's own file gives. */
  static final List<String> MAPS = maps();

  /** By unit, modulo 16: the last shares {@link #PICTURE}, which no pass over a mesh reads. */
  static final List<String> SAMPLERS = samplers();

  private Textures() {}

  /** A new, clamped texture, left bound to a unit that every pass binds afresh. */
  static WebGLTexture create(Gl gl, int target, int minFilter) {
    WebGLTexture texture = gl.createTexture();
    gl.activeTexture(TEXTURE0 + PICTURE);
    gl.bindTexture(target, texture);
    gl.texParameteri(target, TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(target, TEXTURE_MAG_FILTER, minFilter == NEAREST ? NEAREST : LINEAR);
    gl.texParameteri(target, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.texParameteri(target, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
    return texture;
  }

  static void bind(Gl gl, int unit, @Nullable WebGLTexture texture) {
    gl.activeTexture(TEXTURE0 + unit % 16);
    gl.bindTexture(TEXTURE_2D, texture);
  }

  private static List<String> samplers() {
    List<String> names =
        new ArrayList<>(
            List.of(
                "uPicture",
                "uBloom",
                "uShadowDepths",
                "uShadowTests",
                "uPanorama",
                "uRamp0",
                "uRamp1"));
    for (String map : MAPS) {
      names.add("u" + Declarations.capitalized(map) + "Map");
    }
    return names;
  }

  private static List<String> maps() {
    List<String> names = new ArrayList<>();
    for (Param slot : Maps.PARAMS.members()) {
      names.add(slot.name());
    }
    names.addAll(Material.FILES_OWN_MAPS);
    return names;
  }
}
