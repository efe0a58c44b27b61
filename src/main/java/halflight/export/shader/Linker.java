package halflight.export.shader;

import halflight.shading.Tokens;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Fits a library of HLSL or OSL to an engine's code, its client. Only what the client needs is
 * kept, each thing after those that it uses. Names gain the prefix {@code hl_}, by which the client
 * knows them, since engines have their own {@code Light} and {@code PI}.
 *
 * <p>Where textures cannot be globals, each function that needs them is declared with the macro
 * {@code HL_TEXTURE_PARAMS} first, and is called with {@code HL_TEXTURES}.
 */
public final class Linker {
  private static final String PREFIX = "hl_";

  /** A struct, a constant or a function, with the comments above it. */
  private record Definition(List<String> tokens, int nameAt, boolean isFunction) {
    static Definition of(List<String> tokens) {
      int nameAt = -1;
      for (int i = 0; ; i++) {
        String token = tokens.get(i);
        if (token.equals("#define")) {
          return new Definition(tokens, i + 2, false);
        }
        if (List.of("(", "{", "=").contains(token)) {
          return new Definition(tokens, nameAt, token.equals("("));
        }
        nameAt = Tokens.isCode(token) ? i : nameAt;
      }
    }
  }

  private final Map<String, Definition> definitions = new LinkedHashMap<>();
  private final Set<String> textures;
  private final Set<String> written = new HashSet<>();
  private final Set<String> textureUsers = new HashSet<>();
  private final StringBuilder library = new StringBuilder();

  /** {@code textures} are the names that must be passed as arguments: none, if they are globals. */
  public Linker(String code, Collection<String> textures) {
    this.textures = new HashSet<>(textures);
    List<String> tokens = Tokens.of(code);
    for (int start = 0, end; (end = endOfDefinition(tokens, start)) > 0; start = end) {
      Definition definition = Definition.of(tokens.subList(start, end));
      definitions.putIfAbsent(definition.tokens.get(definition.nameAt), definition);
    }
  }

  /**
   * Marks the definitions that this code uses as needed, and returns the code with texture
   * arguments added.
   */
  public String client(String code) {
    List<String> tokens = Tokens.of(code);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      String name =
          tokens.get(i).startsWith(PREFIX) ? tokens.get(i).substring(PREFIX.length()) : "";
      text.append(tokens.get(i));
      if (definitions.containsKey(name)) {
        write(name);
        i += handOnTextures(name, "HL_TEXTURES", tokens, i, text);
      }
    }
    return text.toString();
  }

  /** All that the clients so far need. */
  public String library() {
    return library.toString().strip();
  }

  private void write(String name) {
    Definition definition = definitions.get(name);
    if (definition == null || !written.add(name)) {
      return;
    }
    List<String> tokens = definition.tokens;
    for (int i = 0; i < tokens.size(); i++) {
      if (namesDefinition(tokens, i)) {
        write(tokens.get(i));
      }
      boolean callsUser = namesDefinition(tokens, i) && textureUsers.contains(tokens.get(i));
      if (callsUser || textures.contains(tokens.get(i))) {
        textureUsers.add(name);
      }
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      boolean isOurs = namesDefinition(tokens, i);
      text.append(isOurs ? PREFIX : "").append(tokens.get(i));
      if (isOurs) {
        String macro = i == definition.nameAt ? "HL_TEXTURE_PARAMS" : "HL_TEXTURES";
        i += handOnTextures(tokens.get(i), macro, tokens, i, text);
      }
    }
    library.append(text.toString().strip()).append("\n\n");
  }

  /**
   * Writes the opening bracket and the texture arguments after a function's name. Returns the
   * number of tokens consumed.
   */
  private int handOnTextures(
      String name, String macro, List<String> tokens, int at, StringBuilder text) {
    if (!textureUsers.contains(name)) {
      return 0;
    }
    text.append("(").append(macro).append(tokens.get(at + 2).equals(")") ? "" : ", ");
    return 1;
  }

  /** A variable may share a function's name. */
  private boolean namesDefinition(List<String> tokens, int at) {
    Definition named = definitions.get(tokens.get(at));
    return named != null && (!named.isFunction || tokens.get(at + 1).equals("("));
  }

  /** 0 if none is left. */
  private static int endOfDefinition(List<String> tokens, int start) {
    int depth = 0;
    boolean isMacro = false;
    for (int i = start; i < tokens.size(); i++) {
      String token = tokens.get(i);
      isMacro |= token.equals("#define");
      depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      boolean endsFunction =
          token.equals("}") && (i + 1 == tokens.size() || !tokens.get(i + 1).equals(";"));
      if (depth == 0 && (isMacro ? token.contains("\n") : endsFunction || token.equals(";"))) {
        return i + 1;
      }
    }
    return 0;
  }
}
