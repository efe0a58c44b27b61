package halflight.render.plan;

import halflight.look.technique.Pass;

/**
 * One pass of a technique over one part.
 *
 * @param index its place among the plan's draws
 */
public record Draw(int index, PlacedPart part, Pass pass) {}
