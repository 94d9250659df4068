package dev.loadstone.app.ui.design;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.router.Route;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditorViewTest {
    /** An annotation takes only constants, so the compiler cannot keep the route's list whole. */
    @ParameterizedTest
    @EnumSource(ObjectKind.class)
    void everyKindOfObjectHasAnAddress(ObjectKind kind) {
        assertThat(EditorView.class.getAnnotation(Route.class).value().split("[(|)]"))
                .contains(Words.of(kind));
    }
}
