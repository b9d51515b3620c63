<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mpiconform</groupId>
    <artifactId>mpi-conform</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>runner</artifactId>
  <description>Scheduling, recovery, judging, shrinking and grouping.</description>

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
      <groupId>org.mpiconform</groupId>
      <artifactId>adapters</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>results</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>results</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
