package halflight.studio.state;

/** The clock. Only a paused one has a time worth keeping. */
public record Playback(boolean isPaused, double seconds) {
  public static final Playback PLAYING = new Playback(false, 0);

  public static Playback pausedAt(double seconds) {
    return new Playback(true, seconds);
  }
}
