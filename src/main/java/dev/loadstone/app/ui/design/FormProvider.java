package dev.loadstone.app.ui.design;

import dev.loadstone.model.definition.Definition;

/** A bean that makes the form for one kind of object. */
public interface FormProvider<D extends Definition> {
    Class<D> type();

    /** Also called anew when the whole definition is replaced, as by restoring a version. */
    ObjectForm create(FormContext<D> editing);
}
