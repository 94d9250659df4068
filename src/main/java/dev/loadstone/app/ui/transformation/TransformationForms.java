package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.design.FormContext;
import dev.loadstone.app.ui.design.FormProvider;
import dev.loadstone.app.ui.design.ObjectForm;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.service.load.RulePreviews;
import dev.loadstone.service.simulation.kept.KeptTests;

@SpringComponent
class TransformationForms implements FormProvider<TransformationDefinition> {
    private final RulePreviews previews;
    private final KeptTests tests;
    private final Background background;

    TransformationForms(RulePreviews previews, KeptTests tests, Background background) {
        this.tests = tests;
        this.previews = previews;
        this.background = background;
    }

    @Override
    public Class<TransformationDefinition> type() {
        return TransformationDefinition.class;
    }

    @Override
    public ObjectForm create(FormContext<TransformationDefinition> editing) {
        return new TransformationForm(editing, previews, tests, background);
    }
}
