int main()
{
    return 0; // SKELETON
}
