package dev.loadstone.platform.security;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

interface TokenRepository extends JpaRepository<TokenEntity, Long> {

    Optional<TokenEntity> findBySecretHash(String secretHash);

    List<TokenEntity> findByOwnerOrderById(String owner);

    List<TokenEntity> findAllByOrderById();
}
