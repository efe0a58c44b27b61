package halflight.e2e.support;

import com.microsoft.playwright.Locator;
import halflight.build.JvmJson;
import halflight.look.Look;
import java.util.Base64;

/** A {@code <half-light>} on a page. JSON given here may be in single quotes, for short tests. */
public record HalfLight(Locator locator) {
  /**
   * The value of a JavaScript expression, which knows the element as {@code el} and may await. A
   * promise that never settles fails the test, where Playwright would wait for ever.
   */
  public Object eval(String expression) {
    return locator.evaluate(
        """
        el => {
          let patience;
          return Promise.race([
            (async () => (%s))(),
            new Promise((_, reject) => patience = setTimeout(reject, %d, new Error('never settled')))
          ]).finally(() => clearTimeout(patience));
        }"""
            .formatted(expression, Tab.TIMEOUT_MILLIS));
  }

  public double number(String expression) {
    return ((Number) eval(expression)).doubleValue();
  }

  public HalfLight ready() {
    eval("void await el.ready");
    return this;
  }

  public HalfLight passFrames(int count) {
    locator.evaluate(
        "async (el, n) => { while (n--) await new Promise(requestAnimationFrame) }", count);
    return this;
  }

  /** Sets the whole Look: a missing key takes its default. */
  public HalfLight look(String json) {
    eval("void (el.look = " + json + ")");
    return this;
  }

  public HalfLight look(Look look) {
    return look(JvmJson.write(look.json()));
  }

  /** The Look, with every value, as a JSON tree. */
  public Object look() {
    return JvmJson.parse((String) eval("JSON.stringify(el.look)"));
  }

  /** The value is JSON, or a number or a flag: {@code set("display.layer", "'glow'")}. */
  public HalfLight set(String path, Object value) {
    eval("el.set('" + path + "', " + value + ")");
    return this;
  }

  /** The settled picture, square. */
  public Image picture(int side) {
    return picture("{width: " + side + ", height: " + side + "}");
  }

  /** The settled picture, by the options of {@code toBlob}. */
  public Image picture(String options) {
    return png("el.toBlob(" + options + ")");
  }

  /** The PNG that an expression promises. */
  public Image png(String promise) {
    String url =
        (String)
            eval(
                """
                %s.then(blob => new Promise(resolve => {
                  const reader = new FileReader();
                  reader.onload = () => resolve(reader.result);
                  reader.readAsDataURL(blob);
                }))"""
                    .formatted(promise));
    return Image.decode(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1)));
  }

  /** What is on screen now, as a user sees it. */
  public Image screenshot() {
    return Image.decode(locator.screenshot());
  }
}
