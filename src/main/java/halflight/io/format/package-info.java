/** What a model format implements, and what its reader is given. Plain Java. */
package halflight.io.format;
