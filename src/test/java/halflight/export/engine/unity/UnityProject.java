package halflight.export.engine.unity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.export.EngineDraw;
import halflight.export.EngineDraw.Alpha;
import halflight.export.EngineDraw.Sampler;
import halflight.export.EngineMaterial;
import halflight.export.Subjects;
import halflight.export.shader.HlslScene;
import halflight.export.text.TemplateFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads an export as Unity would: from each material, by GUIDs, to its shader and textures. */
public final class UnityProject {
  private static final List<String> WRAPS = List.of("repeat", "clamp", "mirror");

  private final HlslScene scene;
  private final Map<String, String> files;

  public UnityProject(HlslScene scene) {
    this.scene = scene;
    files = Subjects.texts(new UnityExporter().files(scene.subject()));
  }

  /** Of every material, its pass of this LightMode if it has one, with these keywords on. */
  public List<EngineDraw> draws(String lightMode, String... keywords) {
    List<EngineDraw> draws = new ArrayList<>();
    for (EngineMaterial material : scene.subject().materials()) {
      String mat = files.get("Materials/" + material.id() + ".mat");
      String shader = files.get(pathOf(one(mat, "m_Shader: .*guid: (\\w+)")));
      for (MatchResult found : all(shader, "(?s)\nPass \\{.*?ENDHLSL")) {
        String pass = found.group();
        if (pass.contains("\"LightMode\" = \"" + lightMode + "\"")) {
          String queue = one(shader, "\"Queue\" = \"(.*)\"");
          draws.add(
              new EngineDraw(
                  material.part(),
                  defines(pass, keywords) + program(shader, mat),
                  one(pass, "#pragma vertex (\\w+)"),
                  one(pass, "#pragma fragment (\\w+)"),
                  one(shader, "\nCull (\\w+)"),
                  pass.contains("Blend One OneMinusSrcAlpha")
                      ? Alpha.BLENDS
                      : pass.contains("AlphaToMask On") ? Alpha.COVERS : Alpha.IGNORED,
                  !pass.contains("ZWrite Off"),
                  queue.startsWith("Transparent+") ? Integer.parseInt(queue.substring(12)) : 0,
                  samplers(mat)));
        }
      }
    }
    return draws;
  }

  static List<MatchResult> all(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  /** A keyword that the pass does not declare is never on. */
  private static String defines(String pass, String... keywords) {
    StringBuilder defines = new StringBuilder();
    for (String keyword : keywords) {
      if (!all(pass, "#pragma multi_compile.* " + keyword + "\\b").isEmpty()) {
        defines.append("#define " + keyword + " 1\n");
      }
    }
    return defines.toString();
  }

  /** The constant buffer takes its values from the material, with colours made linear. */
  private String program(String shader, String mat) {
    String hlsl = one(shader, "(?s)HLSLINCLUDE(.*?)ENDHLSL");
    String buffer = one(hlsl, "(?s)CBUFFER_START\\(UnityPerMaterial\\)(.*?)CBUFFER_END");
    StringBuilder values = new StringBuilder();
    for (MatchResult member : all(buffer, "(\\w+) (\\w+);")) {
      String name = member.group(2);
      String value =
          name.endsWith("_TexelSize")
              ? "TexelSize(" + name.replace("_TexelSize", "") + ")"
              : value(mat, name);
      values.append("#define %s %s(%s)\n".formatted(name, member.group(1), value));
    }
    return hlsl.replace(buffer, "\n" + values)
        .replaceFirst("#include .*/Core.hlsl\"\n#include .*/Lighting.hlsl\"", "@")
        .replace("@", scene.standIns("urp.hlsl", new TemplateFields()));
  }

  private static String value(String mat, String name) {
    if (name.equals("model_scale")) {
      // As the export's editor script sets it.
      return "SCENE_SCALE";
    }
    String value = one(mat, "- " + name + ": (.*)");
    return value.startsWith("{")
        ? "SRGBToLinear(" + value.replaceAll("[{}]|\\w:", "") + ")"
        : value;
  }

  private List<Sampler> samplers(String mat) {
    List<Sampler> samplers = new ArrayList<>();
    for (MatchResult slot : all(mat, "- (\\w+):\n.*guid: (\\w+)")) {
      String path = pathOf(slot.group(2));
      String meta = files.get(path + ".meta");
      samplers.add(
          new Sampler(
              slot.group(1),
              path,
              meta.contains("sRGBTexture: 1"),
              WRAPS.get(Integer.parseInt(one(meta, "wrapU: (\\d)"))),
              WRAPS.get(Integer.parseInt(one(meta, "wrapV: (\\d)")))));
    }
    return samplers;
  }

  private String pathOf(String guid) {
    List<String> metas =
        files.keySet().stream()
            .filter(path -> files.get(path).contains("\nguid: " + guid))
            .toList();
    assertEquals(1, metas.size(), guid);
    return metas.get(0).replace(".meta", "");
  }

  private static String one(String text, String pattern) {
    List<MatchResult> found = all(text, pattern);
    assertEquals(1, found.size(), pattern);
    return found.get(0).group(1);
  }
}
