package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Scalar;
import java.util.Objects;

/** Links exceptions and their objects. An exception of the runtime gets its object only when code asks for it. */
public final class ExceptionObjects {
    private ExceptionObjects() {}

    /** For CATCH INTO. The layout is that of CX_ROOT. */
    public static Cell caught(AbapException exception, ObjectLayout root) {
        if (exception.object() instanceof Instance known) {
            return known;
        }
        Instance object = new Instance(exception.type(), root);
        if (!exception.textId().isEmpty()) {
            ((Cells.Slot) Objects.requireNonNull(object.attributes().get("TEXTID")))
                    .row()
                    .setText(0, exception.textId());
        }
        object.raiseAs(exception);
        return object;
    }

    /** An object that is raised again keeps the place where it was first raised. The details end its text. */
    public static AbapException thrown(Cell reference, String details) {
        Instance object = (Instance) Instances.bound(reference);
        AbapException exception = object.raisedAs();
        if (exception == null) {
            exception = new AbapException(object.objectClass(), textOf(object) + details);
            object.raiseAs(exception);
        }
        return exception;
    }

    /** There are no message classes here, so the text names the class and the attributes that are set. */
    public static String textOf(Cell reference) {
        Instance object = (Instance) reference;
        AbapException exception = object.raisedAs();
        if (exception != null) {
            return exception.getMessage();
        }
        StringBuilder text = new StringBuilder(wasRaised(object.objectClass()));
        object.attributes().forEach((name, value) -> {
            if (value.type() instanceof Scalar && !value.isInitial()) {
                text.append(", ").append(name).append(" = ").append(value.text().strip());
            } else if (name.equals("T100KEY") && !value.isInitial()) {
                text.append(", message ")
                        .append(value.required("MSGID").text())
                        .append(' ')
                        .append(value.required("MSGNO").text());
            }
        });
        return text.toString();
    }

    public static String wasRaised(ClassType exception) {
        return "The exception " + exception + " was raised";
    }
}
