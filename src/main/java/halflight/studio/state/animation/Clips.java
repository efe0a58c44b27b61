package halflight.studio.state.animation;

import halflight.look.Animation;
import halflight.look.Look;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Extent;
import halflight.studio.state.edit.Framing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clips that a model can play, and the box of its own pose. */
public record Clips(List<ClipInfo> all, Extent ownPose) {
  public static final Address SECTION = Address.of(Look.ANIMATION.name());
  public static final Address CLIP = SECTION.child(Animation.CLIP);
  private static final Address IN_PLACE = SECTION.child(Animation.IN_PLACE);

  /** Null for the own pose, which a name that the model lacks also gives. */
  public @Nullable ClipInfo named(String name) {
    return all.stream().filter(clip -> clip.name().equals(name)).findFirst().orElse(null);
  }

  public @Nullable ClipInfo playing(Look look) {
    return named((String) CLIP.read(look));
  }

  /** In the own pose it has no length. */
  public Timeline timeline(Look look) {
    ClipInfo clip = playing(look);
    return new Timeline(
        clip == null ? 0 : clip.duration(), look.get(Look.ANIMATION).get(Animation.SPEED));
  }

  /** All that the model covers while it does what the Look says. */
  public Extent extent(Look look) {
    ClipInfo clip = playing(look);
    if (clip == null) {
      return ownPose;
    }
    return IN_PLACE.read(look).equals(true) ? clip.boundsInPlace() : clip.bounds();
  }

  public Look withFirst(Look look) {
    return all.isEmpty() ? look : with(look, all.get(0).name());
  }

  /**
   * For a newer export of a model: its first clip plays if the old one's has gone, or it had none.
   */
  public Look replacing(Clips older, Look look) {
    boolean choseOwnPose = CLIP.read(look).equals("") && !older.all.isEmpty();
    ClipInfo old = older.playing(look);
    boolean isFromOtherFile = old != null && !old.file().isEmpty();
    return choseOwnPose || isFromOtherFile || playing(look) != null ? look : withFirst(look);
  }

  /**
   * With another clip, in place if it would walk out of view. A user who lets one walk travel wants
   * the next to travel too.
   */
  public Look with(Look look, String name) {
    ClipInfo old = playing(look);
    ClipInfo clip = named(name);
    boolean startsToTravel = clip != null && clip.travels() && (old == null || !old.travels());
    return CLIP.set(startsToTravel ? IN_PLACE.set(look, true) : look, name);
  }

  /** A camera that showed the whole model goes on doing so. A close-up is the user's, and stays. */
  public Look keptInView(Look before, Look after, Framing framing) {
    return !extent(before).equals(extent(after)) && framing.isFitted(before, extent(before))
        ? framing.fit(after, extent(after))
        : after;
  }
}
