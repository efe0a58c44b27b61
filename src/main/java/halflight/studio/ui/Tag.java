package halflight.studio.ui;

import halflight.json.Json;
import halflight.platform.PageCalls;
import halflight.platform.PageEvent;
import halflight.studio.text.Numbers;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** An element, built by chained calls. It takes no HTML, so users' text stays text. */
public final class Tag {
  /** In CSS pixels, from the window's top left. */
  public record Box(double left, double top, double width, double height) {}

  private static int lastId;

  private final HTMLElement element;

  private Tag(HTMLElement element) {
    this.element = element;
  }

  public static Tag of(String name) {
    return new Tag(HTMLDocument.current().createElement(name));
  }

  public static Tag of(String name, String classes) {
    return of(name).attr("class", classes);
  }

  public static Tag svg(String name) {
    String namespace = "http://www.w3.org/2000/svg";
    return new Tag((HTMLElement) HTMLDocument.current().createElementNS(namespace, name));
  }

  /** An element of {@code index.html}. */
  public static Tag find(String selector) {
    return new Tag(HTMLDocument.current().querySelector(selector));
  }

  /** A symbol of {@code icons.svg}, which the build puts in the page. */
  public static Tag icon(String name) {
    Tag symbol = svg("use").attr("href", "#icon-" + name);
    return svg("svg").attr("class", "icon").attr("aria-hidden", "true").add(symbol);
  }

  public static Tag input(String type) {
    return of("input").attr("type", type).attr("autocomplete", "off");
  }

  public static Tag button(String text, Runnable action) {
    return of("button").attr("type", "button").add(of("span").text(text)).onClick(action);
  }

  public static Tag button(String icon, String text, Runnable action) {
    Tag button = of("button").attr("type", "button").onClick(action);
    return button.add(icon(icon), of("span").text(text));
  }

  public static Tag iconButton(String icon, String label, Runnable action) {
    Tag button = of("button", "quiet square").attr("type", "button").onClick(action);
    return button.label(label).attr("title", label).add(icon(icon));
  }

  public static Tag note(String text) {
    return of("p", "note").text(text);
  }

  public static Tag spans(String classes, List<String> texts) {
    Tag all = of("div", classes);
    for (String text : texts) {
      all.add(of("span").text(text));
    }
    return all;
  }

  public HTMLElement element() {
    return element;
  }

  /** Gives it an id if it has none. */
  public String id() {
    if (!element.hasAttribute("id")) {
      lastId++;
      attr("id", "id" + lastId);
    }
    return element.getAttribute("id");
  }

  public Tag add(Tag... children) {
    for (Tag child : children) {
      element.appendChild(child.element);
    }
    return this;
  }

  public Tag text(String text) {
    element.setTextContent(text);
    return this;
  }

  public Tag attr(String name, String value) {
    element.setAttribute(name, value);
    return this;
  }

  /** An ARIA state, whose value is the text "true" or "false". */
  public Tag state(String name, boolean value) {
    return attr(name, value ? "true" : "false");
  }

  /** An attribute that is either there or not. */
  public Tag flag(String name, boolean isSet) {
    if (isSet) {
      return attr(name, "");
    }
    element.removeAttribute(name);
    return this;
  }

  public Tag label(String label) {
    return attr("aria-label", label);
  }

  public Tag show(boolean isShown) {
    return flag("hidden", !isShown);
  }

  /** Unlike {@code disabled}, this lets a button keep the keyboard's focus. */
  public Tag enable(boolean isEnabled) {
    return state("aria-disabled", !isEnabled);
  }

  public Tag style(String property, String value) {
    element.getStyle().setProperty(property, value);
    return this;
  }

  /** A custom property for the style sheet to calculate with. */
  public Tag style(String property, double value) {
    return style(property, Json.numeral(Numbers.round(value, 4)));
  }

  public Tag on(String type, Consumer<PageEvent> listener) {
    element.addEventListener(type, (EventListener<PageEvent>) listener::accept);
    return this;
  }

  /** Listens in the capture phase: before the elements inside, even if they stop the event. */
  public Tag before(String type, Consumer<PageEvent> listener) {
    element.addEventListener(type, (EventListener<PageEvent>) listener::accept, true);
    return this;
  }

  public Tag onClick(Runnable action) {
    return on(
        "click",
        event -> {
          if (!"true".equals(element.getAttribute("aria-disabled"))) {
            action.run();
          }
        });
  }

  /** Sends an event that bubbles, as a native control would. */
  public void fire(String type) {
    PageCalls.fire(element, type);
  }

  public String value() {
    return ((HTMLInputElement) element).getValue();
  }

  public Tag value(String value) {
    ((HTMLInputElement) element).setValue(value);
    return this;
  }

  public boolean isChecked() {
    return ((HTMLInputElement) element).isChecked();
  }

  public void check(boolean isChecked) {
    ((HTMLInputElement) element).setChecked(isChecked);
  }

  public void selectText() {
    ((HTMLInputElement) element).select();
  }

  public void focus() {
    element.focus();
  }

  /** Takes the keyboard's focus without scrolling into view. */
  public void focusInPlace() {
    PageCalls.focusInPlace(element);
  }

  public boolean containsFocus() {
    return PageCalls.containsFocus(element);
  }

  public Box box() {
    double[] box = PageCalls.box(element);
    return new Box(box[0], box[1], box[2], box[3]);
  }
}
