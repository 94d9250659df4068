package dev.loadstone.abap.ast;

/** Who may use a member of a class: everybody, also its subclasses, or only the class. Friends always may. */
public enum Visibility {
    PUBLIC,
    PROTECTED,
    PRIVATE
}
