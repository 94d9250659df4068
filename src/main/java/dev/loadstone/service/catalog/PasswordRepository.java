package dev.loadstone.service.catalog;

import org.springframework.data.jpa.repository.JpaRepository;

interface PasswordRepository extends JpaRepository<PasswordEntity, String> {}
