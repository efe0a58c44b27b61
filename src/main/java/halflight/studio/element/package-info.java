/** The studio's side of {@code <half-light>}: its members, and keeping it in step with the work. */
package halflight.studio.element;
