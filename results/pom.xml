<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mpiconform</groupId>
    <artifactId>mpi-conform</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>results</artifactId>
  <description>What a run has found, and the file that holds it.</description>

  <dependencies>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>spec-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>test-cases</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>3.3.0</version>
    </dependency>
  </dependencies>
</project>
