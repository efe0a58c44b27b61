package halflight.studio.ui;

import halflight.json.BadInputException;
import java.util.List;
import org.teavm.jso.browser.Window;

/** Messages over the picture: one piece of news, which fades, and one problem, which stays. */
public final class Notices {
  public static final int NEWS_MILLIS = 9000;

  private final Tag news = Tag.find("#news");
  private final Tag problem = Tag.find("#problem");
  private int timer;

  public void say(String text, Tag... actions) {
    fill(news, "notice", text).add(actions).add(dismiss(news));
    Window.clearTimeout(timer);
    timer = Window.setTimeout(this::clearNews, NEWS_MILLIS);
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
    fill(problem, "notice error", text).add(dismiss(problem));
  }

  public void warn(String text, List<Object> details) {
    Tag list = Tag.of("ul").attr("tabindex", "0").label("Warnings");
    for (Object detail : details) {
      list.add(Tag.of("li").text((String) detail));
    }
    fill(problem, "notice warning", text).add(dismiss(problem), list);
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

  private static Tag fill(Tag region, String classes, String text) {
    Tag notice = Tag.of("div", classes).add(Tag.of("p").text(text));
    region.text("").add(notice);
    return notice;
  }

  private static Tag dismiss(Tag region) {
    return Tag.iconButton("close", "Dismiss", () -> region.text(""));
  }
}
