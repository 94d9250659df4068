package dev.loadstone.platform.security;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;

interface AccountRepository extends JpaRepository<Account, String> {

    List<Account> findAllByOrderByName();

    /** Locked, so that two admins cannot each remove the other. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    List<Account> findByRoleOrderByName(Role role);

    /** Returns 0 if the name is taken, where {@code save} would overwrite its owner. */
    @Modifying
    @NativeQuery("INSERT INTO loadstone.account VALUES (?1, ?2, ?3, now()) ON CONFLICT DO NOTHING")
    int insert(String name, String passwordHash, String role);

    default Optional<Account> named(String name) {
        String normalized = Account.normalize(name);
        return Account.isValidName(normalized) ? findById(normalized) : Optional.empty();
    }
}
