package dev.loadstone.app.server;

import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The Spring application. Whoever starts it supplies the beans {@code Home} and {@code DatabaseAddress}, migrated. */
@SpringBootApplication(scanBasePackages = "dev.loadstone", proxyBeanMethods = false)
@AutoConfigurationPackage(basePackages = "dev.loadstone")
public class ServerApplication {}
