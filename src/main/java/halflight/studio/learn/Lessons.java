package halflight.studio.learn;

import halflight.studio.learn.Lesson.Setting;
import halflight.studio.learn.Lesson.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lessons. A technique need not have one. */
public final class Lessons {
  static final List<Lesson> ALL = List.of(skin(), alien(), translucent(), planet(), hair(), eye());

  private Lessons() {}

  public static @Nullable Lesson of(String technique) {
    for (Lesson lesson : ALL) {
      if (lesson.technique().equals(technique)) {
        return lesson;
      }
    }
    return null;
  }

  private static Lesson skin() {
    return new Lesson(
        "skin",
        true,
        List.of(
            step(
                "Plain Lambert",
                "Only the colour map and the cosine. However well it is painted, skin turns grey"
                    + " and lifeless where the light runs out."),
            step(
                "The ramp",
                "A ramp of colours takes the cosine's place: cool by day, warm by night, warmest"
                    + " between them. Watch the edges of the shadows.",
                offAtZero("rampBlend", 0.8)),
            step(
                "The flat highlight",
                "A broad sheen from lights near the camera. It is a little blue, or the skin"
                    + " under it would look orange.",
                offAtZero("flatStrength", 1)),
            step(
                "The glancing highlight",
                "As a light goes behind, a second highlight takes over. It grows brighter, bluer"
                    + " and wider, and ends as a line along the outline.",
                offAtZero("glancingStrength", 1),
                offAtZero("rimStrength", 22)),
            step(
                "Bump by layer",
                "The bump is weak on the base and strong on the highlights. So the detail seems"
                    + " to lie on top, with softer light beneath it.",
                offAtZero("rampBump", 0.55),
                offAtZero("highlightBump", 1)),
            step(
                "Glow and bounce",
                "Thin parts such as ears let light through from behind, and creases fill with"
                    + " light that has come off the skin nearby.",
                offAtZero("glow", 1),
                offAtZero("bounce", 1))));
  }

  private static Lesson alien() {
    return new Lesson(
        "alien",
        true,
        List.of(
            step("Plain Lambert", "One diffuse colour, as dry and solid as painted clay."),
            step(
                "Light from inside",
                "Part of the diffuse light is traded for light that comes through from behind."
                    + " Noise makes it patchy, like flesh of uneven depth.",
                offAtZero("transparency", 0.6),
                offAtZero("mottle", 0.5)),
            step(
                "Windows",
                "Where the noise passes a threshold, the far side shows through.",
                new Setting("threshold", 1.0, 0.7)),
            step(
                "The highlight",
                "A soft GGX highlight takes its share of the light, and the skin looks damp.",
                offAtZero("specular", 0.05)),
            step(
                "The clear coat",
                "A mirror lies over it all, weak head-on and strong at the outline. That Fresnel"
                    + " curve is what reads as wet.",
                offAtZero("clearCoat", 1)),
            step(
                "Ripples",
                "Only the coat ripples, and the skin beneath stays still: a layer of slime.",
                offAtZero("ripple", 0.6))));
  }

  private static Lesson translucent() {
    return new Lesson(
        "translucent",
        true,
        List.of(
            step("Plain Lambert", "Against the light, an opaque surface is only a silhouette."),
            step(
                "The mask",
                "Wherever you look toward a light, the interior colour is added. It is a round"
                    + " glow about the light that knows nothing of the model's shape.",
                offAtZero("scale", 1)),
            step(
                "Thinness",
                "A cheap guess at what is thin holds the glow back elsewhere, and gives it form.",
                new Setting("thinness", "none", "fresnel")),
            step(
                "Shadows",
                "Shadows dim the glow without putting it out, so one leaf shows through another.",
                offAtZero("shadowAmount", 0.7)),
            step(
                "A hot core",
                "Where the glow is strongest, it turns from the interior's colour to the light's.",
                offAtZero("lightTint", 1)),
            step(
                "Light from all round",
                "A lamp that is near or inside glows from any side, the sky glows through too,"
                    + " and light wraps past the terminator. Highlights go on top.",
                offAtZero("specular", 0),
                offAtZero("pointGlow", 1),
                offAtZero("ambientGlow", 0.3),
                offAtZero("wrap", 0.3),
                offAtZero("thinBody", 0)),
            step(
                "A real volume",
                "For wax and stone, light walks through the body and leaves somewhere else. A"
                    + " colour and a mean free path then set the whole picture.",
                offAtZero("volume", 1))));
  }

  private static Lesson planet() {
    return new Lesson(
        "planet",
        false,
        List.of(
            step("Plain Lambert", "A map on a ball. With no air, it might be a desk globe."),
            step(
                "Terrain and water",
                "A height map raises the mountains, and noise carries it on in close-up. Another map"
                    + " marks the water, and only there does the sun glint.",
                offAtZero("displacement", 0.006),
                offAtZero("bump", 1),
                offAtZero("detail", 0),
                offAtZero("erosion", 0),
                offAtZero("glint", 1)),
            step(
                "The shell",
                "A slightly larger sphere is clear where it faces you and opaque at its outline,"
                    + " where you look through most air. Lambert's cosine lights it.",
                offAtZero("airIntensity", 2),
                new Setting("rimPower", 20.0, 6.0),
                new Setting("shellScale", 1.0, 1.01),
                offAtZero("unshadowed", 0)),
            step(
                "Soft air",
                "The hard rim gives way to air that thins into space. A ramp over N·L reddens"
                    + " the light that comes through it at dusk.",
                offAtZero("softness", 1)),
            step(
                "Clouds and cities",
                "With maps for them, clouds float above their own shadows, and cities come on"
                    + " as the day ends.",
                offAtZero("clouds", 1),
                offAtZero("cities", 1))));
  }

  private static Lesson hair() {
    return new Lesson(
        "hair",
        true,
        List.of(
            step(
                "Plain Lambert", "Each card is lit as a solid would be, and the hair is a helmet."),
            step(
                "Wrapped light",
                "Light passes from strand to strand. It gets round the head and into shadows, and"
                    + " takes the hair's colour on the way.",
                offAtZero("wrap", 0.6),
                offAtZero("scatterMm", 5)),
            step(
                "The first highlight",
                "A strand is a thin cylinder, so it mirrors a light into a cone. Side by side,"
                    + " strands make a band that runs across them, in the light's colour.",
                offAtZero("shine", 1)),
            step(
                "The second highlight",
                "Some light goes in and comes back off a strand's far wall, in the hair's colour."
                    + " Scales on the strand tilt the two highlights apart.",
                offAtZero("sheen", 1),
                offAtZero("shift", 10)),
            step(
                "Strands",
                "Noise tilts each strand a little, which frays the edges of both bands.",
                offAtZero("strands", 1)),
            step(
                "The halo",
                "When you look toward a light, the outline and the wisps glow with it.",
                offAtZero("glow", 1))));
  }

  private static Lesson eye() {
    return new Lesson(
        "eye",
        false,
        List.of(
            step(
                "A painted ball",
                "The colour map, lit through the skin's ramp. It is dry, and stares."),
            step(
                "Under the lids",
                "The lids shade the eye, the upper one most. That seats it in the head.",
                offAtZero("lidShade", 0.6)),
            step(
                "The glint",
                "Tears make a mirror. A light shows in it as a small, sharp disc, and a catchlight"
                    + " stands in when none reaches the eye.",
                offAtZero("glint", 1),
                offAtZero("catchlight", 1)),
            step(
                "The cornea",
                "It bulges over the iris, and so catches lights from further round.",
                offAtZero("bulge", 0.7)),
            step(
                "Depth",
                "The iris lies below the cornea, which bends the view of it. Turn the camera, and"
                    + " the pupil slides. Light gathers on the side that is further from it.",
                offAtZero("irisDepth", 0.45),
                offAtZero("caustic", 1))));
  }

  private static Step step(String title, String text, Setting... settings) {
    return new Step(title, text, List.of(settings));
  }

  private static Setting offAtZero(String name, double on) {
    return new Setting(name, 0.0, on);
  }
}
