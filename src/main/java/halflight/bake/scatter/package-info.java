/**
 * Walks light through a body, and keeps where it goes as sparse matrices between patches of the
 * surface. The viewer multiplies them by the light of each frame.
 */
package halflight.bake.scatter;
