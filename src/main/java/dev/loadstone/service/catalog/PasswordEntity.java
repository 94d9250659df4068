package dev.loadstone.service.catalog;

import dev.loadstone.model.value.Name;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(schema = "loadstone", name = "connection_password")
class PasswordEntity {
    @Id
    private String name;

    private byte[] sealed;

    protected PasswordEntity() {}

    PasswordEntity(Name connection, byte[] sealed) {
        this.name = connection.id();
        this.sealed = sealed;
    }

    byte[] sealed() {
        return sealed;
    }
}
