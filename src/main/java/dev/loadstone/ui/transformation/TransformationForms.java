package dev.loadstone.ui.transformation;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.ui.design.Editing;
import dev.loadstone.ui.design.FormProvider;
import dev.loadstone.ui.design.ObjectForm;

@SpringComponent
class TransformationForms implements FormProvider<TransformationDefinition> {

    @Override
    public Class<TransformationDefinition> type() {
        return TransformationDefinition.class;
    }

    @Override
    public ObjectForm create(Editing<TransformationDefinition> editing) {
        return new TransformationForm(editing);
    }
}
