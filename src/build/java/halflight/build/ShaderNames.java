package halflight.build;

import halflight.shading.Tokens;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Shortens the names that shader files declare, alike in all of them, and moves no line. The files
 * are fragments that the viewer joins with generated text, which a minifier of whole shaders cannot
 * take.
 */
final class ShaderNames {
  private static final Set<String> BEFORE_AN_EXPRESSION = Set.of("return", "else", "case", "do");

  /** In the order in which the script's minifier gives them out, which suits gzip. */
  private static final String SMALL = "etnriaoslcudfpmhgvybxwkjqz";

  private static final String LETTERS = SMALL + SMALL.toUpperCase(Locale.ROOT);

  /** GLSL's words of two letters. */
  private static final Set<String> KEYWORDS = Set.of("do", "if", "in");

  private enum Place {
    /** Outside all brackets but a uniform block's; or a function's name, anywhere. */
    GLOBAL,
    MEMBER,
    FUNCTION,
    MACRO
  }

  /**
   * A word that is the token at {@code index} of its file.
   *
   * @param function which of the file's functions it is in or before
   */
  private record Word(String text, int index, Place place, int function, boolean isDeclared) {}

  private final Map<String, String> globals = new HashMap<>();
  private final Map<String, String> members = new HashMap<>();

  /**
   * @param files the earlier ones get the shorter names
   * @param kept the words that other text than these files may have
   */
  ShaderNames(Collection<String> files, Set<String> kept) {
    List<Word> words = files.stream().flatMap(file -> words(Tokens.of(file)).stream()).toList();
    Set<String> taken = new HashSet<>(kept);
    taken.addAll(KEYWORDS);
    words.forEach(word -> taken.add(word.text));
    for (Word word : words) {
      if (word.isDeclared && !kept.contains(word.text) && word.text.length() > 2) {
        if (word.place == Place.GLOBAL) {
          globals.computeIfAbsent(word.text, unused -> freshPair(taken));
        } else if (word.place == Place.MEMBER) {
          members.computeIfAbsent(word.text, unused -> freshPair(taken));
        }
      }
    }
  }

  /** One of the files, with the short names. */
  String apply(String file) {
    List<String> tokens = Tokens.of(file);
    List<Word> words = words(tokens);
    Map<Integer, Map<String, String>> locals = new HashMap<>();
    for (Word word : words) {
      String name = (word.place == Place.MEMBER ? members : globals).get(word.text);
      if (word.place == Place.FUNCTION) {
        name =
            locals
                .computeIfAbsent(word.function, function -> locals(words, function))
                .getOrDefault(word.text, name);
      }
      tokens.set(word.index, name == null ? word.text : name);
    }
    return String.join("", tokens);
  }

  /** Each function starts from the same letters. A macro of its file may use its variables. */
  private static Map<String, String> locals(List<Word> words, int function) {
    Set<String> inUse = new HashSet<>();
    for (Word word : words) {
      boolean isOwn = word.place == Place.FUNCTION && word.function == function;
      if (word.place == Place.MACRO || (isOwn && word.text.length() == 1)) {
        inUse.add(word.text);
      }
    }
    Map<String, String> locals = new HashMap<>();
    for (Word word : words) {
      boolean isOwn = word.place == Place.FUNCTION && word.function == function;
      if (isOwn && word.isDeclared && !inUse.contains(word.text)) {
        locals.computeIfAbsent(word.text, unused -> freshLetter(inUse));
      }
    }
    return locals;
  }

  /** The first name that is not taken, which from then on it is. */
  private static String freshLetter(Set<String> taken) {
    for (int n = 0; ; n++) {
      int round = n / SMALL.length();
      String name = SMALL.charAt(n % SMALL.length()) + (round == 0 ? "" : "" + round);
      if (taken.add(name)) {
        return name;
      }
    }
  }

  private static String freshPair(Set<String> taken) {
    for (int n = 0; ; n++) {
      String name =
          "" + LETTERS.charAt(n / LETTERS.length()) + LETTERS.charAt(n % LETTERS.length());
      if (taken.add(name)) {
        return name;
      }
    }
  }

  private static List<Word> words(List<String> tokens) {
    List<Word> words = new ArrayList<>();
    Place inside = Place.GLOBAL;
    boolean isDirective = false;
    int depth = 0;
    int function = 0;
    String before = ";";
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      if (isDirective && token.contains("\n")) {
        isDirective = false;
        before = ";";
      }
      isDirective |= token.startsWith("#");
      if (isWord(token)) {
        String after = codeAfter(tokens, i);
        boolean isDeclared =
            !isDirective
                && isWord(before)
                && !BEFORE_AN_EXPRESSION.contains(before)
                && !isWord(after);
        Place place = inside;
        if (before.equals(".")) {
          place = Place.MEMBER;
        } else if (isDirective) {
          place = Place.MACRO;
        } else if (after.equals("(") || (inside == Place.MEMBER && isWord(after))) {
          place = Place.GLOBAL;
        }
        words.add(new Word(token, i, place, function, isDeclared));
        if (depth == 0 && isDeclared && (after.equals("(") || before.equals("struct"))) {
          inside = after.equals("(") ? Place.FUNCTION : Place.MEMBER;
        }
      } else if (!isDirective) {
        depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
        if (depth == 0 && (token.equals("}") || token.equals(";"))) {
          inside = Place.GLOBAL;
          function++;
        }
      }
      before = Tokens.isCode(token) ? token : before;
    }
    return words;
  }

  private static String codeAfter(List<String> tokens, int index) {
    return tokens.stream().skip(index + 1L).filter(Tokens::isCode).findFirst().orElse(";");
  }

  private static boolean isWord(String token) {
    return Character.isLetter(token.charAt(0)) && !token.startsWith("gl_") && !token.equals("main");
  }
}
