package dev.loadstone.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasAriaLabel;
import com.vaadin.flow.component.HasLabel;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.testing.ScreenTest;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;

/** A screen test with a {@link Shop} of its own. */
public abstract class ShopScreenTest extends ScreenTest {
    protected Shop shop;

    @BeforeEach
    protected final void openShop(@Autowired ApplicationContext context) {
        shop = new Shop(context, unique(""));
    }

    protected static <C extends Component> C the(Class<C> type) {
        return LocatorJ._get(type);
    }

    protected static Grid<?> grid() {
        return LocatorJ._get(Grid.class);
    }

    /** Sets the last field with this label, as its user would. */
    @SuppressWarnings("unchecked")
    protected static <V> void enter(String label, V value) {
        List<Component> fields = LocatorJ._find(Component.class).stream()
                .filter(field -> field instanceof HasValue)
                .filter(field -> (field instanceof HasLabel labelled && label.equals(labelled.getLabel()))
                        || (field instanceof HasAriaLabel named
                                && named.getAriaLabel().equals(Optional.of(label))))
                .toList();
        assertThat(fields).as("fields '%s'", label).isNotEmpty();
        LocatorJ._setValue((HasValue<?, V>) fields.get(fields.size() - 1), value);
    }
}
