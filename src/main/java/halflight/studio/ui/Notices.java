package halflight.studio.ui;

import halflight.json.BadInputException;
import java.util.List;
import org.teavm.jso.browser.Window;

/**
 * Messages at the foot of the panel, clear of the picture: one piece of news, which goes by itself,
 * and one problem, which stays.
 */
public final class Notices {
  public static final int NEWS_MILLIS = 9000;

  private final Tag news = Tag.find("#news");
  private final Tag problem = Tag.find("#problem");
  private int timer;

  /**
   * A notice with a button that closes it.
   *
   * @param kind {@code info}, {@code warning} or {@code error}
   */
  public static Tag build(String kind, String text, Tag... actions) {
    Tag notice = Tag.of("div", "notice " + kind);
    Tag close = Tag.iconButton("close", "Dismiss", () -> notice.element().delete());
    return notice.add(Tag.of("p").text(text), Tag.of("div", "chips").add(actions), close);
  }

  public void say(String text, Tag... actions) {
    show(news, build("info", text, actions));
    Window.clearTimeout(timer);
    timer = Window.setTimeout(this::expireNews, NEWS_MILLIS);
  }

  /** A button for {@link #say}. */
  public Tag action(String text, Runnable action) {
    return Tag.button(
        text,
        () -> {
          clearNews();
          action.run();
        });
  }

  public void fail(String text) {
    show(problem, build("error", text));
  }

  public void warn(String text, List<Object> details) {
    Tag list = Tag.of("ul").attr("tabindex", "0").label("Warnings");
    for (Object detail : details) {
      list.add(Tag.of("li").text((String) detail));
    }
    show(problem, build("warning", text).add(list));
  }

  public void clearNews() {
    news.text("");
  }

  public void clearProblem() {
    problem.text("");
  }

  /** Runs something that may refuse the user's input, and tells them if it does. */
  public void guard(Runnable action) {
    try {
      action.run();
    } catch (BadInputException refusal) {
      fail(refusal.getMessage());
    }
  }

  /** News stays while the keyboard is on one of its buttons. */
  private void expireNews() {
    if (news.containsFocus()) {
      timer = Window.setTimeout(this::expireNews, NEWS_MILLIS);
    } else {
      clearNews();
    }
  }

  private static void show(Tag region, Tag notice) {
    region.text("").add(notice);
    Tag.find("#messages").element().setScrollTop(region.element().getOffsetTop());
  }
}
