/**
 * What shows why a technique works: its lesson, its plots, and its plain Lambert version. It needs
 * no browser.
 */
package halflight.studio.learn;
