package dev.loadstone.data.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Name;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnNamesTest {
    @Test
    void aHeaderKeepsItsNamespaceAndIsStillFoundWithoutIt() {
        ColumnNames names = new ColumnNames(List.of("/b28/s_account", "/X/N", "/X/N"));

        assertThat(names.fieldNames()).map(Name::toString).containsExactly("/CPMB/ACCOUNT", "/X/N", "X_N_2");
        assertThat(names.fieldNames()).map(names::indexOf).containsExactly(0, 1, 2);
        assertThat(Name.listOf("B28_S_ACCOUNT", "X_N")).map(names::indexOf).containsExactly(0, 1);
    }
}
