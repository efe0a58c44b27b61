/**
 * What an engine cannot do of a Look. An export's README and the studio's Export menu show the same
 * list, from the engine's template {@code limits.md}.
 */
package halflight.export.limit;
