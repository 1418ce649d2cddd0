// Rust's standard library wants ProcessPrng, which Wine 8 lacks.

char SystemFunction036(void *buffer, unsigned length);

int ProcessPrng(void *buffer, long long length) {
    return SystemFunction036(buffer, length);
}
