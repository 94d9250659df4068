/**
 * The typed tree: a small core language to which the checker lowers ABAP and formulas, and from which Java is generated.
 * Its nodes are records, so that {@link dev.loadstone.abap.ir.IrTrees} can walk and rewrite any of them.
 */
package dev.loadstone.abap.ir;
