<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mpiconform</groupId>
    <artifactId>mpi-conform</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reports</artifactId>
  <description>Every rendering of results: console, pages, JUnit XML, evidence and reproducers.</description>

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
      <artifactId>results</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mpiconform</groupId>
      <artifactId>gate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.j2html</groupId>
      <artifactId>j2html</artifactId>
      <version>1.6.0</version>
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
