package halflight.export.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The values for a template in a subset of Mustache. <code>{{name}}</code> is a field's text.
 * <code>{{#name}}…{{/name}}</code> is written once for each item of a list, or if a flag is set,
 * and <code>{{^name}}…{{/name}}
 * </code> if it would not be. An item also sees the enclosing fields. A section's tag on a line of
 * its own takes the line with it. Nothing is escaped here, and a field's text is never read as a
 * template.
 */
public final class TemplateFields {
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final Map<String, Supplier<List<TemplateFields>>> sections = new LinkedHashMap<>();

  public TemplateFields put(String name, String text) {
    texts.put(name, text);
    return this;
  }

  /** As {@link Literals#number} writes it. */
  public TemplateFields put(String name, double number) {
    return put(name, Literals.number(number));
  }

  public TemplateFields put(String name, int number) {
    return put(name, Integer.toString(number));
  }

  /** Both a section, and the text "true" or "false". */
  public TemplateFields put(String name, boolean flag) {
    sections.put(name, () -> flag ? List.of(new TemplateFields()) : List.of());
    return put(name, Boolean.toString(flag));
  }

  /**
   * Each item gains the flag {@code isLast}, and {@code index}, from 0. Their fields are made when
   * a template first asks for them: most of a model's many materials need only a few.
   */
  public <T> TemplateFields put(String name, List<T> items, Function<T, TemplateFields> fields) {
    List<TemplateFields> section = new ArrayList<>();
    sections.put(
        name,
        () -> {
          for (int i = section.size(); i < items.size(); i++) {
            section.add(
                fields.apply(items.get(i)).put("index", i).put("isLast", i == items.size() - 1));
          }
          return section;
        });
    return this;
  }

  /**
   * The template, filled.
   *
   * @throws IllegalArgumentException if the template names a field that is not here
   */
  public String fill(String template) {
    StringBuilder text = new StringBuilder();
    fill(template, 0, template.length(), new Scope(this, null), text);
    return text.toString();
  }

  private record Scope(TemplateFields fields, @Nullable Scope outer) {
    <T> T find(String name, Function<TemplateFields, Map<String, T>> kind) {
      T found = kind.apply(fields).get(name);
      if (found != null) {
        return found;
      }
      if (outer == null) {
        throw new IllegalArgumentException("A template's field is missing: " + name);
      }
      return outer.find(name, kind);
    }
  }

  /** Where a section's tag starts and ends, with its line if it has that to itself. */
  private record Span(int start, int end) {
    static Span of(String template, int start, int end) {
      int lineStart = template.lastIndexOf('\n', start) + 1;
      boolean isAlone =
          template.startsWith("\n", end) && template.substring(lineStart, start).isBlank();
      return isAlone ? new Span(lineStart, end + 1) : new Span(start, end);
    }
  }

  private static void fill(String template, int from, int to, Scope scope, StringBuilder text) {
    int at = from;
    for (int open; (open = template.indexOf("{{", at)) >= 0 && open < to; ) {
      int close = template.indexOf("}}", open) + 2;
      // A brace of the template's own language may stand just before a tag.
      open = template.lastIndexOf("{{", close - 2);
      String tag = template.substring(open + 2, close - 2);
      if (tag.startsWith("#") || tag.startsWith("^")) {
        Span opening = Span.of(template, open, close);
        text.append(template.substring(at, opening.start));
        at = fillSection(template, tag, opening, scope, text);
      } else {
        String field = scope.find(tag, each -> each.texts);
        text.append(template.substring(at, open)).append(field);
        at = close;
      }
    }
    text.append(template.substring(at, to));
  }

  /** Returns where the section ends. */
  private static int fillSection(
      String template, String tag, Span opening, Scope scope, StringBuilder text) {
    String name = tag.substring(1);
    String ending = "{{/" + name + "}}";
    int end = template.indexOf(ending, opening.end);
    if (end < 0) {
      throw new IllegalArgumentException("A template lacks " + ending);
    }
    Span closing = Span.of(template, end, end + ending.length());
    List<TemplateFields> items = scope.find(name, each -> each.sections).get();
    if (tag.startsWith("^")) {
      items = items.isEmpty() ? List.of(new TemplateFields()) : List.of();
    }
    for (TemplateFields item : items) {
      fill(template, opening.end, closing.start, new Scope(item, scope), text);
    }
    return closing.end;
  }
}
