package dev.loadstone.ui.design;

import dev.loadstone.model.Definition;

/** A bean that makes the form for one kind of object. */
public interface FormProvider<D extends Definition> {
    Class<D> type();

    /** Also called anew when the whole definition is replaced, as by restoring a version. */
    ObjectForm create(Editing<D> editing);
}
