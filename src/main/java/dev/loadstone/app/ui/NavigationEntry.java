package dev.loadstone.app.ui;

import com.vaadin.flow.component.icon.VaadinIcon;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lists a view in the side bar, for those whom its {@code @RolesAllowed} admits. Its route takes no parameters. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface NavigationEntry {
    Section section();

    String label();

    VaadinIcon icon();

    /** The place within the section, lowest first. The first entry that a user may see is that user's home. */
    int order();

    /** The first segments of other addresses whose screens belong under this entry. */
    String[] alsoAt() default {};

    enum Section {
        MONITOR,
        DESIGN,
        ADMINISTRATION
    }
}
