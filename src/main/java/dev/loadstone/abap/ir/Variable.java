package dev.loadstone.abap.ir;

import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A variable, field symbol or parameter, or a temporary of the compiler, which has no name. Compared by identity. */
public final class Variable {
    private final String name;
    private final Type type;
    private final Lifetime lifetime;
    private Form form;
    private final List<Step> start = new ArrayList<>();

    public enum Lifetime {
        CALL,
        PACKAGE,
        WORKER
    }

    public enum Form {
        /** Holds a value of its own. */
        VALUE,
        /** Stands for the data object that it was last bound to: a field symbol, or a parameter passed by reference. */
        POINTER,
        /** A pointer to a structure or table that is being built, and so is in no table yet. */
        NEW_OBJECT
    }

    public Variable(String name, Type type, Lifetime lifetime, Form form) {
        this.name = name;
        this.type = type;
        this.lifetime = lifetime;
        this.form = form;
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    public boolean isPointer() {
        return form != Form.VALUE;
    }

    /** For a parameter whose calls are changed to bind it. */
    public void makePointer() {
        form = Form.POINTER;
    }

    public boolean mayStandForARow() {
        return form == Form.POINTER;
    }

    /** What is done when its life begins, after it has been given its type's initial value. */
    public List<Step> start() {
        return Collections.unmodifiableList(start);
    }

    public void startWith(Step step) {
        start.add(step);
    }

    @Override
    public String toString() {
        return name;
    }
}
