package dev.loadstone.abap.ast;

/** A part of the syntax tree. All names in the tree are in upper case; field symbols keep their angle brackets. */
public interface Node {

    /** Where this part begins. */
    Position at();
}
