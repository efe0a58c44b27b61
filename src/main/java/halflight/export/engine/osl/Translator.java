package halflight.export.engine.osl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Translates GLSL's structs, constants, functions and statements. */
public final class Translator {
  private static final String INDENT = "  ";

  private final Cursor glsl;
  private final Shims shims = new Shims();
  private final Expressions expressions;
  private final Set<String> types =
      new HashSet<>(List.of("bool", "int", "uint", "float", "vec2", "vec3", "vec4"));

  private Translator(String code) {
    glsl = new Cursor(code);
    expressions = new Expressions(glsl, shims);
  }

  /**
   * {@code code} has no preprocessor lines. A prototype declares a function that the host writes in
   * OSL, and is left out.
   *
   * @throws IllegalArgumentException if it leaves the subset that translates
   */
  public static String from(String code) {
    Translator translator = new Translator(code);
    StringBuilder text = new StringBuilder();
    while (!translator.glsl.isAtEnd()) {
      text.append('\n').append(translator.glsl.takeComments("")).append(translator.definition());
    }
    return translator.shims.text() + text;
  }

  private String definition() {
    if (glsl.accept("struct")) {
      return struct(glsl.next());
    }
    boolean isConstant = glsl.accept("const");
    String type = type();
    String name = glsl.next();
    return isConstant ? constant(type, name) : function(type, name);
  }

  private String struct(String name) {
    StringBuilder text = new StringBuilder("struct " + name + " {\n");
    glsl.expect("{");
    while (!glsl.peek().equals("}")) {
      text.append(glsl.takeComments(INDENT));
      String type = type();
      String field = glsl.next();
      glsl.expect(";");
      expressions.types.put(name + "." + field, type);
      text.append(INDENT + Term.oslType(type) + " " + Term.oslName(field) + ";\n");
    }
    glsl.expect("}");
    glsl.expect(";");
    types.add(name);
    return text + "};\n";
  }

  /** OSL has no global variables. */
  private String constant(String type, String name) {
    glsl.expect("=");
    String value = expressions.read().code();
    glsl.expect(";");
    expressions.names.put(name, new Term(name, type));
    return "#define " + name + " (" + value + ")\n";
  }

  private String function(String type, String name) {
    Map<String, Term> outside = new HashMap<>(expressions.names);
    List<String> parameters = new ArrayList<>();
    glsl.expect("(");
    while (!glsl.accept(")")) {
      String parameterType = type();
      parameters.add(glsl.peek());
      declare(parameterType);
      glsl.accept(",");
    }
    expressions.types.put(name, type);
    expressions.written.clear();
    String text = glsl.accept(";") ? "" : Term.oslType(type) + " " + name + rest(parameters);
    leaveScope(outside);
    return text;
  }

  /** OSL's parameters are read-only, so one that is written to is copied first. */
  private String rest(List<String> parameters) {
    String body = block("");
    List<String> formals = new ArrayList<>();
    StringBuilder copies = new StringBuilder();
    for (String parameter : parameters) {
      Term term = expressions.variable(parameter);
      String declared = Term.oslType(term.type()) + " " + term.code();
      boolean isWritten = expressions.written.contains(parameter);
      formals.add(declared + (isWritten ? "_given" : ""));
      copies.append(isWritten ? "\n" + INDENT + declared + " = " + term.code() + "_given;" : "");
    }
    return "(" + String.join(", ", formals) + ") {" + copies + body.substring(1) + "\n";
  }

  /** A single statement is wrapped in braces. */
  private String block(String indent) {
    Map<String, Term> outside = new HashMap<>(expressions.names);
    StringBuilder text = new StringBuilder("{\n");
    String inner = indent + INDENT;
    boolean hasBraces = glsl.accept("{");
    do {
      text.append(glsl.takeComments(inner)).append(inner).append(statement(inner)).append('\n');
    } while (hasBraces && !glsl.accept("}"));
    leaveScope(outside);
    return text + indent + "}";
  }

  private String statement(String indent) {
    String keyword = glsl.peek();
    if (glsl.accept("if") || glsl.accept("while")) {
      String text = keyword + " " + expressions.primary().code() + " " + block(indent);
      return keyword.equals("if") && glsl.accept("else") ? text + " else " + block(indent) : text;
    }
    if (glsl.accept("for")) {
      glsl.expect("(");
      String head = "for (" + simpleStatement() + " " + simpleStatement() + " ";
      head += expressions.read().code() + ") ";
      glsl.expect(")");
      return head + block(indent);
    }
    return keyword.equals("{") ? block(indent) : simpleStatement();
  }

  private String simpleStatement() {
    String text;
    glsl.accept("const");
    if (glsl.accept("return")) {
      text = "return " + expressions.read().code();
    } else if (glsl.peek().equals("break") || glsl.peek().equals("continue")) {
      text = glsl.next();
    } else {
      text = types.contains(glsl.peek()) ? declaration(type()) : expressions.read().code();
    }
    glsl.expect(";");
    return text + ";";
  }

  private String declaration(String type) {
    List<String> variables = new ArrayList<>();
    do {
      variables.add(declare(type) + (glsl.accept("=") ? " = " + expressions.read().code() : ""));
    } while (glsl.accept(","));
    return Term.oslType(type) + " " + String.join(", ", variables);
  }

  private String declare(String type) {
    String name = glsl.next();
    expressions.names.put(name, new Term(Term.oslName(name), type, true));
    return Term.oslName(name);
  }

  private void leaveScope(Map<String, Term> outside) {
    expressions.names.clear();
    expressions.names.putAll(outside);
  }

  private String type() {
    if (!types.contains(glsl.peek())) {
      throw glsl.refusal("the type " + glsl.peek());
    }
    return glsl.next();
  }
}
