/**
 * A control for each kind of parameter, made from its declaration alone, and the folds that arrange
 * the controls of a group.
 */
package halflight.studio.panel.field;
