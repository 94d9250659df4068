package dev.loadstone.ui.transformation;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.load.Previews;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.simulation.kept.KeptTests;
import dev.loadstone.ui.design.Editing;
import dev.loadstone.ui.design.FormProvider;
import dev.loadstone.ui.design.ObjectForm;
import dev.loadstone.ui.parts.Background;

@SpringComponent
class TransformationForms implements FormProvider<TransformationDefinition> {
    private final Previews previews;
    private final KeptTests tests;
    private final Background background;

    TransformationForms(Previews previews, KeptTests tests, Background background) {
        this.tests = tests;
        this.previews = previews;
        this.background = background;
    }

    @Override
    public Class<TransformationDefinition> type() {
        return TransformationDefinition.class;
    }

    @Override
    public ObjectForm create(Editing<TransformationDefinition> editing) {
        return new TransformationForm(editing, previews, tests, background);
    }
}
